// Brings a board's map to life. The markup that it reads is described in templates/map.html.

import { watchCamera } from "./map_camera.js";
import { watchSpots } from "./map_keys.js";
import { watchPreviews } from "./map_previews.js";
import { watchTokens } from "./map_tokens.js";

watchCamera();
watchPreviews();
watchSpots();
watchTokens();
