"""Drawing tools that know nothing of belote: shapes, text, a canvas, caches and JPEG."""
