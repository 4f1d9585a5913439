import { serve } from "../workers/serve.js";
import { paint } from "./paint.js";

serve({ paint });
