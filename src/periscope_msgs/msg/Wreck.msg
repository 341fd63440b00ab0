# One sighting by the side-scan, stamped when her middle was abeam. Each pass gives its own. What is unknown is NaN.
std_msgs/Header header
string label  # ship or plane
float64 score  # That she is a wreck of either kind
float64 latitude_deg
float64 longitude_deg
float64 length_m
float64 width_m
float64 height_m  # From her shadow
string side  # port or starboard
