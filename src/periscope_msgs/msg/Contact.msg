# A vessel that the lookout follows. What is unknown is NaN or empty. Bearings run clockwise, from 0 to 360.
# Each pair of low and high is a 95% interval, and each sigma one standard deviation.

string ACQUIRING=acquiring
string TRACKING=tracking
string COASTING=coasting
string LOST=lost

uint32 id
string status
string label
float32 score

# From own ship, or from the probe where there is no range.
float64 bearing_deg               # From north, unless the array's bearing_reference says "relative"
float64 relative_bearing_deg      # From the bow
float64 bearing_rate_deg_per_min  # From the probe; positive draws right
float64 range_m
float64 range_low_m
float64 range_high_m
# "bearing_only", or the cues that count, joined by +: class_height, known_height, measured, length, dip, ais
string range_method

# In the frame of ownship/odometry.
float64 east_m
float64 north_m
float64 speed_kn
float64 speed_sigma_kn
float64 course_deg
float64 course_sigma_deg
float64 bow_angle_deg             # Of own ship from her bow: positive on her starboard side, negative on her port

float64 cpa_m                     # Closest point of approach
float64 cpa_low_m
float64 cpa_high_m
float64 tcpa_s                    # Time to it; negative once past
float64 tcpa_low_s
float64 tcpa_high_s
float64 collision_chance          # That both are within their limits
string alarms                     # Joined by +, gravest first: collision, guard_zone, steady_bearing
bool acknowledged

# If she turned toward own ship at her top speed.
float64 go_deep_range_m
float64 godex_s
float64 look_interval_s

string ais                        # "matched", "none", or empty where no AIS is heard
uint32 mmsi
string name

# The vessel's outline from the probe.
float64 probe_bearing_deg
float64 probe_bearing_sigma_deg
float64 width_deg
float64 top_deg                   # Elevations above the horizontal
float64 bottom_deg
