import { Injectable } from '@nestjs/common';
import { Router } from 'express';

/** Serves every path outside `/api/`, ahead of the API's routes and body parsing. */
@Injectable()
export class Pages {
  readonly router: Router = Router();
}
