// The playground's CSV parser. Both Vite and Node find the package from this folder.

export { CsvError, parse } from "csv-parse/browser/esm/sync";
