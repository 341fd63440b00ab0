# One scan, with the stamp of the picture that it came from. What is unknown is NaN.
std_msgs/Header header

# Empty while the lookout can see. Otherwise the reason why it cannot: the contacts are then by dead reckoning, and no
# contacts does not mean no vessels.
string blind

# Empty, or which of position and heading is missing, and what that costs.
string degraded

# "true", or "relative" where the camera's heading is unknown and bearings run from the bow.
string bearing_reference

# Of the camera when the picture was taken: forward, port, up into east, north, up.
geometry_msgs/Quaternion camera_orientation

float64 own_heading_deg
float64 own_course_deg
float64 own_speed_kn
float64 own_latitude_deg
float64 own_longitude_deg

# The sector that own ship hides from the probe.
float64 masked_bearing_deg
float64 masked_width_deg

float64 godex_s          # The least of the contacts' and of a ship just out of sight; 0 while blind
float64 look_interval_s
float64 discretion_fee   # Exposed time over total time, from 0 to 1

Contact[] contacts
