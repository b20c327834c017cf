-- What the copy's code has never heard of: counters, and rows that refer to each other.
create sequence later_number;
create table later (
    id        bigint generated always as identity primary key,
    parent_id bigint references later,
    note      varchar
);
