// For rules that name no example: the ops that move lanes, alone and in common pairs.
!lanes = vector<4xi32>
!square = vector<2x2xi32>
!cube = vector<2x2x2xi32>

func.func @broadcast(%x: i32, %first: i32) -> (i32, i32, i32, i32, !lanes) {
  %copies = vector.broadcast %x : i32 to !lanes
  %lane = vector.extract %copies[2] : i32 from !lanes
  %sum = vector.reduction <add>, %copies : !lanes into i32
  %most = vector.reduction <maxsi>, %copies : !lanes into i32
  %most_of_all = vector.reduction <maxsi>, %copies, %first : !lanes into i32
  %mixed = vector.shuffle %copies, %copies [3, 4, 0, 1] : !lanes, !lanes
  return %lane, %sum, %most, %most_of_all, %mixed : i32, i32, i32, i32, !lanes
}

func.func @insert(%x: i32, %all: !lanes) -> (i32, i32, !lanes) {
  %changed = vector.insert %x, %all[1] : i32 into !lanes
  %same = vector.extract %changed[1] : i32 from !lanes
  %other = vector.extract %changed[2] : i32 from !lanes
  %again = vector.insert %other, %changed[3] : i32 into !lanes
  return %same, %other, %again : i32, i32, !lanes
}

func.func @shuffle(%a: !lanes, %b: !lanes) -> (!lanes, !lanes, !lanes, !lanes) {
  %same = vector.shuffle %a, %b [0, 1, 2, 3] : !lanes, !lanes
  %mixed = vector.shuffle %a, %b [0, 5, 2, 7] : !lanes, !lanes
  %reversed = vector.shuffle %a, %a [3, 2, 1, 0] : !lanes, !lanes
  %back = vector.shuffle %reversed, %reversed [3, 2, 1, 0] : !lanes, !lanes
  %turned = vector.shuffle %reversed, %reversed [1, 2, 3, 4] : !lanes, !lanes
  return %same, %mixed, %back, %turned : !lanes, !lanes, !lanes, !lanes
}

func.func @reshape(%x: !lanes) -> (!lanes, !lanes, !square, !lanes) {
  %square = vector.shape_cast %x : !lanes to !square
  %flat = vector.shape_cast %square : !square to !lanes
  %turned = vector.transpose %square, [1, 0] : !square to !square
  %back = vector.transpose %turned, [1, 0] : !square to !square
  %columns = vector.shape_cast %turned : !square to !lanes
  %bytes = vector.bitcast %x : !lanes to vector<16xi8>
  %words = vector.bitcast %bytes : vector<16xi8> to !lanes
  return %flat, %columns, %back, %words : !lanes, !lanes, !square, !lanes
}

func.func @reduce(%x: vector<4xf32>, %first: f32) -> (f32, f32) {
  %sum = vector.reduction <add>, %x, %first : vector<4xf32> into f32
  %most = vector.reduction <maximumf>, %x, %first : vector<4xf32> into f32
  return %sum, %most : f32, f32
}

func.func @transpose(%x: !cube) -> (!cube, !cube) {
  %turned = vector.transpose %x, [1, 2, 0] : !cube to !cube
  %back = vector.transpose %turned, [2, 0, 1] : !cube to !cube
  %further = vector.transpose %turned, [1, 2, 0] : !cube to !cube
  return %back, %further : !cube, !cube
}
