"""Everything that Kapall keeps on disk. No Qt."""
