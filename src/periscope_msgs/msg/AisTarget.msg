# One position report, stamped when it was heard. What is unknown is NaN, 0 or empty.
std_msgs/Header header
uint32 mmsi
string name
float64 latitude_deg  # Of her middle, where she gives her dimensions
float64 longitude_deg
float64 speed_kn
float64 course_deg
float64 length_m
