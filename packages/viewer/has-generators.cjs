// Stands in for stdlib's test for generators, which calls eval. The page forbids that, and its browsers all have them.
module.exports = () => true;
