# A vessel that the lookout follows. What is unknown is NaN. Bearings run clockwise, from 0 to 360.

string ACQUIRING=acquiring
string TRACKING=tracking
string COASTING=coasting
string LOST=lost

uint32 id
string status
string label
float32 score

# From own ship, or from the probe where there is no range.
float64 bearing_deg           # From north, unless the array's bearing_reference says "relative"
float64 relative_bearing_deg  # From the bow
float64 range_m
float64 range_low_m           # 95% interval
float64 range_high_m
string range_method           # "class_height" or "bearing_only"

# In the frame of ownship/odometry.
float64 east_m
float64 north_m
float64 speed_kn
float64 course_deg
float64 cpa_m                 # Closest point of approach
float64 tcpa_s                # Time to it; negative once past

# The vessel's outline from the probe.
float64 probe_bearing_deg
float64 width_deg
float64 top_deg               # Elevations above the horizontal
float64 bottom_deg
