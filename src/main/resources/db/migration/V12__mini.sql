alter table crossword add column style varchar(16) default 'THEMED' not null;

-- A daily Mini's date has a column of its own, as an older instance expects one daily_date a language.
alter table crossword add column mini_date date;
create unique index crossword_daily_minis on crossword (language, mini_date);

-- A daily Mini is made to differ from those stored before it. They are numbered as they are made, so that of two made
-- at once, each unaware of the other, only one is stored.
alter table crossword add column mini_serial integer;
create unique index crossword_mini_serials on crossword (language, mini_serial);

-- Copied out of the content, so that a year of Minis is quick to read.
alter table crossword add column mini_answers varchar;

alter table player add column minis_solved integer default 0 not null;
alter table player add column minis_perfect integer default 0 not null;
alter table player add column minis_seconds bigint default 0 not null;
