"""Files in and files out. Readers start from `source`; writers take a `report.Report`."""
