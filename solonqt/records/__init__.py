"""The game record (`.solon`). docs/records.md describes the format."""

from solonqt.records.errors import NewerRecordError, RecordError, UnknownRulesError
from solonqt.records.reader import Reading, read_file, read_record, read_values, salvage_record
from solonqt.records.writer import write_record

__all__ = [
    "NewerRecordError",
    "Reading",
    "RecordError",
    "UnknownRulesError",
    "read_file",
    "read_record",
    "read_values",
    "salvage_record",
    "write_record",
]
