"""Files and screens out. Each writer takes a `report.Report`."""
