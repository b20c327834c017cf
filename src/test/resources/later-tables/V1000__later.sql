-- What the copy's code has never heard of: counters, rows that refer to each other, and a first row.
create sequence later_number;
create table later (
    id        bigint generated always as identity primary key,
    parent_id bigint references later,
    note      varchar
);
create table later_total (total integer primary key);
insert into later_total values (0);
