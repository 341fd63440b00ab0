std_msgs/Header header
Sighting[] vessels
