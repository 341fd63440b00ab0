# In place of detections, with the header of a picture in which nothing can be seen.
std_msgs/Header header
string reason
