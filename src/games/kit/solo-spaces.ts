import type { Graph } from '../../boards/graph.ts';
import { squaresPicture } from '../../boards/grid-pictures.ts';
import type { Grid } from '../../boards/grid.ts';
import type { RegionBoard } from '../../boards/regions/region-board.ts';
import { artOf, regionPicture } from '../../boards/regions/region-picture.ts';
import type { SoloSpaces } from '../solo.ts';
import { symmetriesOf } from './symmetric-key.ts';

export function regionSpaces(board: RegionBoard): SoloSpaces {
  const art = artOf(board);
  return {
    picture: regionPicture(art),
    names: art.regions.map((_, region) => `${region + 1}`),
    centers: art.regions.map(({ center }) => center),
    neighbors: board.neighbors,
  };
}

export function squareSpaces(grid: Grid, neighbors: Graph): SoloSpaces {
  return {
    picture: squaresPicture(grid, false),
    names: grid.names(grid.cells),
    centers: grid.cells.map((cell) => grid.point(cell)),
    neighbors,
    symmetries: symmetriesOf(grid),
    mayClose: true,
  };
}
