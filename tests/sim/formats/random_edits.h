// Each makes one random change that the format can hold.
#pragma once

#include "tests/dice.h"
#include "tests/sim/formats/documents.h"

namespace scandeck {

void edit(PaletteFile& palette, Dice& dice);
void edit(Atlas& atlas, Dice& dice);
void edit(Png& png, Dice& dice);
void edit(MapDocument& map, Dice& dice);
void edit(AsepriteExport& sheet, Dice& dice);
void edit(GameInfo& info, Dice& dice);
void edit(Wav& wav, Dice& dice);
void edit(Mod& mod, Dice& dice);

}  // namespace scandeck
