"""What one seat may see and do now, as plain data in the current language."""
