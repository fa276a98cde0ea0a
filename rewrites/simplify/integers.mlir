func.func @place_among(%x: index) -> index {
  %place0 = arith.constant -1 : i32
  $[cases;
    %case$index = arith.constant $item : index
    %own$index = arith.constant $index : i32
    %is$index = arith.cmpi eq, %x, %case$index : index
    %place${index + 1} = arith.select %is$index, %own$index, %place$index : i32]
  %place = arith.index_cast %place$count : i32 to index
  return %place : index
}
