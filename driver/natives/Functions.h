// The natives that call functions, and those that make them.
#pragma once

namespace whittle {

class NativeTable;

void addCallNatives(NativeTable &table);
void addOutliningNatives(NativeTable &table);

} // namespace whittle
