import { serve } from "../workers/serve.js";
import { load, run, valuesAt } from "./answers.js";
import { paint } from "./paint.js";

serve({ load, run, valuesAt, paint });
