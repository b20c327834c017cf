-- marks is null until a cell is pencilled, checked or revealed.
alter table crossword_game add column marks varchar;
alter table crossword_game add column confirms_at_end boolean default false not null;
