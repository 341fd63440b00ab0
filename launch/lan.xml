<?xml version="1.0" encoding="UTF-8"?>
<!-- Fast DDS on a network that loses packets. By default a picture goes in datagrams of 64 kB, each of which is lost
     whole with any one of its 45 packets, and is asked for again only after a heartbeat that may be 3 s away. -->
<profiles xmlns="http://www.eprosima.com">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>memory</transport_id>
      <type>SHM</type>
      <segment_size>4194304</segment_size>
    </transport_descriptor>
    <transport_descriptor>
      <transport_id>network</transport_id>
      <type>UDPv4</type>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="periscope" is_default_profile="true">
    <rtps>
      <useBuiltinTransports>false</useBuiltinTransports>
      <userTransports>
        <transport_id>memory</transport_id>
        <transport_id>network</transport_id>
      </userTransports>
      <!-- The transport's own maxMessageSize would also cut what other nodes send here. -->
      <propertiesPolicy>
        <properties><property><name>fastdds.max_message_size</name><value>1400</value></property></properties>
      </propertiesPolicy>
    </rtps>
  </participant>
  <data_writer profile_name="writer" is_default_profile="true">
    <times><heartbeatPeriod><sec>0</sec><nanosec>40000000</nanosec></heartbeatPeriod></times>
  </data_writer>
</profiles>
