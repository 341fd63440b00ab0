"""Times each feature through the interface that users call, beside its peer where it has one."""
