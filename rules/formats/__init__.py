"""What arrives from outside: board files, tables to score, records and names."""
