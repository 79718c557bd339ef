// Preact components for the page and the printed report.
export {};
