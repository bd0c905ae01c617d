"""Deals written down, and read back."""

from engine.records.reading import read_record
from engine.records.record import IllegalRecord, Record, UnreadableRecord, write_match, write_record

__all__ = [
    "IllegalRecord",
    "Record",
    "UnreadableRecord",
    "read_record",
    "write_match",
    "write_record",
]
