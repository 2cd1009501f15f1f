"""From a timeline to segments, through workers and the cache, to an MP4."""
