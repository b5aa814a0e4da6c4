// `--import tsx` leaves worker threads out; registering by hand covers them too.
import { register } from 'tsx/esm/api';

register();
