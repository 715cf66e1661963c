-- For an imported game, the signature of its players' names, if its record had one.
ALTER TABLE games ADD COLUMN names_signature bytea;
