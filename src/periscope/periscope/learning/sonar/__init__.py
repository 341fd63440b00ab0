"""Side-scan data sets, the wreck classifier's training, and the comparison of classifiers."""
