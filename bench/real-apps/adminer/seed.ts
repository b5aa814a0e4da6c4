/** A rowing club's books. */
export const CLUB = `
CREATE TABLE members (id integer NOT NULL PRIMARY KEY AUTOINCREMENT, name text NOT NULL, email text, phone text);
CREATE TABLE boats (id integer NOT NULL PRIMARY KEY AUTOINCREMENT, name text NOT NULL, seats integer NOT NULL);
CREATE TABLE bookings (id integer NOT NULL PRIMARY KEY AUTOINCREMENT, member integer NOT NULL, boat integer NOT NULL, day text NOT NULL,
  FOREIGN KEY (member) REFERENCES members (id), FOREIGN KEY (boat) REFERENCES boats (id));
CREATE TABLE old_fees (id integer NOT NULL PRIMARY KEY AUTOINCREMENT, year integer NOT NULL, pounds integer NOT NULL);
CREATE UNIQUE INDEX members_email ON members (email);
CREATE VIEW singles AS
SELECT name FROM boats WHERE seats = 1;
INSERT INTO members (name, email, phone) VALUES
  ('Robin Reed', 'robin@example.test', '01632 960001'), ('Dana Reed', 'dana@example.test', '01632 960002'),
  ('Sam Hill', 'sam@example.test', '01632 960003'), ('Kit Marsh', 'kit@example.test', NULL);
INSERT INTO boats (name, seats) VALUES ('Heron', 1), ('Otter', 2), ('Kingfisher', 4);
INSERT INTO bookings (member, boat, day) VALUES (1, 1, '2024-07-06'), (2, 2, '2024-07-06'), (3, 1, '2024-07-13');
INSERT INTO old_fees (year, pounds) VALUES (2019, 120), (2020, 60);
`;
