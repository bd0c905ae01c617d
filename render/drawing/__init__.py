"""Drawing tools: shapes, text, a canvas, caches and JPEG encoding."""
