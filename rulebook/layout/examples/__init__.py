"""Examples: strips of panels, on tinted bands."""
