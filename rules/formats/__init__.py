"""Reading, checking and writing outside data: boards, score files, pads, records and names."""
