# One scan, with the stamp of the picture that it came from.
std_msgs/Header header

# Empty while the lookout can see. Otherwise the reason why it cannot, and then no contacts does not mean no vessels.
string blind

# "true", or "relative" where the camera's heading is unknown and bearings run from its own axis.
string bearing_reference

# Of the camera when the picture was taken: forward, port, up into east, north, up.
geometry_msgs/Quaternion camera_orientation

float64 own_heading_deg  # NaN if unknown
float64 own_speed_kn

Contact[] contacts
