"""Reads a board from a photo or a screenshot.

Three small networks run in OpenCV, with the weights in `data/networks/`.

1. The finder marks the middle of each tile, at several scales.
2. Marks that lie in rows and columns are fitted with a homography. The cells of each such lattice,
   and a ring around it, are read, and the rectangle that has the letters is the board. The strip
   beyond each side is compared with the board's own rows, to see if the tiles go on.
3. The tile reader sees each cell from straight above, at each quarter turn. It gives the first
   letter with its turn, and any second and third letter.
4. The whole board is taken to be dice, capitals or small letters, whichever fits best. So an N on a
   screen is never a turned Z. On dice, the reader goes by any underline, and by the letter's shape.
5. For dice, a close call goes to the likeliest letters that a bundled set can roll, and the tile
   stays unsure. A clear letter is never overruled.
6. The bonus reader looks at each corner of each tile.

Import its modules only after `extras.require("vision", ...)`, since they need OpenCV and Pillow.
"""
