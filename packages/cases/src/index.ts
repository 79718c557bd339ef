// From a complaint to a closed case: searching files, a bettor's statement, and the case file.
export {};
