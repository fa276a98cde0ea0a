#weight = affine_map<(n, g, k) -> (n, g, k)>
#group = affine_map<(n, g, k) -> (n, g)>
#rows = affine_map<(m, n, k) -> (m, k)>
#columns = affine_map<(m, n, k) -> (n, k)>
#result = affine_map<(m, n, k) -> (m, n)>

func.func @nibbles(%x: tensor<5x64xf32>, %y: tensor<5x8xf32>) -> tensor<5x8xf32> {
  %w_codes = arith.constant dense<"0x07080C0F00020D0F03040D06040D04060A0801000D0C0D080D05070C010401070F0206060E030804000C00040707010F0B0F010B04080E040B02050F060804010609070C05090C0E06000B080D070500070A0C0D03090C04050D09080A080F0C0002080D010A0C0C0D03080C05030701030D0A0D0D0E040709040E000D0A040B060D0F0407030B0A0D0C0F0F0E020007050E0C0609090E00070A070E0F0D070E010A04030A0C0E030D0D05010C0D070202060C05000B0B02080608000A0408060901050A0C06000B080A02060E0D050A010C04050F080D030C0F0103020404010E040E0C020B0C0202060106070A09070309070D0B0B09050407090502010003060402050B050E09020F0E0C020C0B0C0B09050E0F0B050808010107080304020E08040C0F040E0C0C080E02010F07060B040A0D0C010F0B0B030E060F03010D09060F0F000A0C0B0908080402060B0F0F03000F0A0C0D050D0A0A0605060B0800000307090F0C04080B0E070B03070E06000C04070F0604030D0309030C0B0A06050F0C0600020707050F070C020503020802060A0C0809040D020B01090404050C0C0408010E0F0508080C01080D0908000E02050A07090902000F0C020A080B020B0B0F040602000007020B030A0805070F0F040F030C050A0A0D060F0E0001010A0502010E0900040A040C040A010C0B080A0109070000060B0A02020406"> : tensor<8x2x32xi4>
  %w_scales = arith.constant dense<[[0.5, 0.5], [1.0, 0.5], [0.5, 1.0], [1.0, 2.0], [0.5, 2.0], [0.25, 0.25], [0.5, 1.0], [-1.0, 0.5]]> : tensor<8x2xf16>
  %w_place = tensor.empty() : tensor<8x2x32xf32>
  %w_groups = linalg.generic {indexing_maps = [#weight, #group, #weight], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%w_codes, %w_scales : tensor<8x2x32xi4>, tensor<8x2xf16>) outs(%w_place : tensor<8x2x32xf32>) {
  ^bb0(%code: i4, %half: f16, %old: f32):
    %eight = arith.constant 8.0 : f32
    %unsigned = arith.uitofp %code : i4 to f32
    %level = arith.subf %unsigned, %eight : f32
    %scale = arith.extf %half : f16 to f32
    %weight = arith.mulf %level, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<8x2x32xf32>
  %w = tensor.collapse_shape %w_groups [[0], [1, 2]] : tensor<8x2x32xf32> into tensor<8x64xf32>
  %by_w = linalg.matmul indexing_maps = [#rows, #columns, #result]
      ins(%x, %w : tensor<5x64xf32>, tensor<8x64xf32>) outs(%y : tensor<5x8xf32>) -> tensor<5x8xf32>
  return %by_w : tensor<5x8xf32>
}

func.func @bytes(%x: tensor<1x64xf32>, %y: tensor<1x8xf32>) -> tensor<1x8xf32> {
  %w_codes = arith.constant dense<"0x92D3C90F461780F6CCC0C056FA212263765678DF776BA315E4ED059FFE1D261CEB77F517AFA1899D20089ECEE6C976EA08AB83B1DE29C70675103EF668A5F4F21659FEC16B10A52AE846728C7D8ECE7F566CCB9376F74175F5D6930E8E62F78F939E68408266D4F277A631952710340DDD36E923ABFB1C00485D7C0E11A3160B621125147C45D49355CE3344234868D35CBED820BACE5AD4CE2D29A06B32F93E2C7E5D85527A768AE8366AC7E847F3E94783B64D382C777CB9607D9FBE7F2E0980D5920D1AD34FD02AEC2CAA7229557139701FA1F46173ACEE34275AF58B106DF91F3BF70DB088D5EA5B4CF19ACF07FA6E32A67ABC624B9DEA40A219297A0FA39462C0FCEC679A4C16D067776945B34905F2B5F6D5A5FD4728B6AF37FC52FA8A2E6621598DF9F72BAC9D60098D17D035C6FD7DB968DEB20C61AE7E70726A87B5494E7F837D42B7649A88CC282846F86B077947CC05A4098FCCDE1E32281A06647523D68ECA928A2164B73E8EA46CFFEA9EDBCB383E2A1CEA66284AC15B50945C6B8D59EDB200D02989B83E64E7491EF66443EDB6B7F613C39AB595B9B9CE57457AA056CDB5E3A0E76EE7AF184D60BE745BE4F76B3D4341059149A0C74B05932A9F4FDA88AD5C6AE192351B8FD2C70DEDB3DFFC220CCAF8ACDA6BE506192B4CBF4F15EB50EE41B2BF9E5BA4165C5EDC532BB77951D8B14E89F5E3D1BB9E682E7C"> : tensor<8x2x32xi8>
  %w_scales = arith.constant dense<[[2.0, 2.0], [0.5, 0.25], [0.5, 0.5], [1.0, 2.0], [0.5, 2.0], [1.0, 2.0], [0.5, 2.0], [-1.0, 2.0]]> : tensor<8x2xf16>
  %w_place = tensor.empty() : tensor<8x2x32xf32>
  %w_groups = linalg.generic {indexing_maps = [#weight, #group, #weight], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%w_codes, %w_scales : tensor<8x2x32xi8>, tensor<8x2xf16>) outs(%w_place : tensor<8x2x32xf32>) {
  ^bb0(%code: i8, %half: f16, %old: f32):
    %level = arith.sitofp %code : i8 to f32
    %scale = arith.extf %half : f16 to f32
    %weight = arith.mulf %level, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<8x2x32xf32>
  %w = tensor.collapse_shape %w_groups [[0], [1, 2]] : tensor<8x2x32xf32> into tensor<8x64xf32>
  %by_w = linalg.matmul indexing_maps = [#rows, #columns, #result]
      ins(%x, %w : tensor<1x64xf32>, tensor<8x64xf32>) outs(%y : tensor<1x8xf32>) -> tensor<1x8xf32>
  return %by_w : tensor<1x8xf32>
}

func.func @two_planes(%x: tensor<1x32xf32>, %y: tensor<1x8xf32>) -> tensor<1x8xf32> {
  %w_codes = arith.constant dense<"0x070D1B15010A131300170204150A151E0A1E121F19010A1A181D1B1C0016071519171C120D1906101F0716031F1D121812050D1A080917140D0B19060A050902080212020002051A16100B0410101011110F0306020D121B0C0C1F100C1D14071A17040F11190D0B1211110B061B1C1D02140A1F1417131A061C0C080C1F050C1B0F05051E1A170A01161B06030B080C0C071F0117180D1E1F070605030B070211141A0B0811101C101B021D0C1D031211100701040313100D1B0C0D01001E0605181A05110612090A131D1A00071C1309101F0E0012191A16060F0F1703031002190F1F070F1C090712140B1A0315101D191A1C001F030B08080303080D0719"> : tensor<8x1x32xi5>
  %w_scales = arith.constant dense<[[0.5], [1.0], [0.25], [0.25], [0.25], [-1.0], [2.0], [1.0]]> : tensor<8x1xf16>
  %w_place = tensor.empty() : tensor<8x1x32xf32>
  %w_groups = linalg.generic {indexing_maps = [#weight, #group, #weight], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%w_codes, %w_scales : tensor<8x1x32xi5>, tensor<8x1xf16>) outs(%w_place : tensor<8x1x32xf32>) {
  ^bb0(%code: i5, %half: f16, %old: f32):
    %level = arith.sitofp %code : i5 to f32
    %scale = arith.extf %half : f16 to f32
    %weight = arith.mulf %level, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<8x1x32xf32>
  %w = tensor.collapse_shape %w_groups [[0], [1, 2]] : tensor<8x1x32xf32> into tensor<8x32xf32>
  %by_w = linalg.matmul indexing_maps = [#rows, #columns, #result]
      ins(%x, %w : tensor<1x32xf32>, tensor<8x32xf32>) outs(%y : tensor<1x8xf32>) -> tensor<1x8xf32>
  return %by_w : tensor<1x8xf32>
}

func.func @table(%x: tensor<1x64xf32>, %y: tensor<1x8xf32>) -> tensor<1x8xf32> {
  %w_codes = arith.constant dense<"0x0C0A0E0D0E0E0002090D0D0C0E030D04000F090506040B0B050205070C0507080209060A0B06050E0C0D0B0E0D070E0B0C060604010A0F0F060C0B0409030E0C0A0B0E0D07020E0D090603040E05020F0E0F08010E050C0B0F000F000200030D0F050A050E0C0805020B09050E040006080203010F0D070D0E070D0B0C0D0406080B0A0C0B0105020F0C080B01020A0D0B0C0605080503010D0706010F08090902090A010B090D0C05020D090C0D0903070E030F020B090D0404030A040E0400040D0203020C0A0A050C03060307060E080103020A0F030E0E02000F0E04020E0B0E0100090004050F0E050C0E060F0D090403050E03050F0A0C01070C040D0F070607030106050B020C02010E0F050A0300030D0D0F0D0D09000B070D09050E09080401010E000F000706000E0D0A0B080F0D0004060A0409010A0B0B0501000702020C0D0901030E0B0302080A090A030002080B0B090C070B000E0C0C0D0E080608000E020E04080000010108020403040D0B0E0D030D0005010B090D0A020E030F0A040404030F050E0009070E000D030303050505020807060B01050C0E000D0C040E000D0C0903040509090D0F0F040F070B0A070A030301090D08090A0E0109020A0F0E0D0E0D0D0E040F0C060E0C0F0A0F080F0A0D050D0D06060A020F00020A0D030A0F02030405090F0D08090E0F0C0C0104030C06000E0E050F07"> : tensor<8x2x32xi4>
  %w_scales = arith.constant dense<[[1.0, 2.0], [2.0, 1.0], [-1.0, -1.0], [0.25, 0.5], [1.0, 1.0], [0.25, 0.25], [1.0, -1.0], [1.0, 2.0]]> : tensor<8x2xf16>
  %w_place = tensor.empty() : tensor<8x2x32xf32>
  %w_groups = linalg.generic {indexing_maps = [#weight, #group, #weight], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%w_codes, %w_scales : tensor<8x2x32xi4>, tensor<8x2xf16>) outs(%w_place : tensor<8x2x32xf32>) {
  ^bb0(%code: i4, %half: f16, %old: f32):
    %levels = arith.constant dense<[-99.0, -70.0, -52.0, -40.0, -28.0, -18.0, -9.0, 0.0, 8.0, 16.0, 25.0, 34.0, 44.0, 56.0, 72.0, 100.0]>
        : tensor<16xf32>
    %position = arith.index_castui %code : i4 to index
    %level = tensor.extract %levels[%position] : tensor<16xf32>
    %scale = arith.extf %half : f16 to f32
    %weight = arith.mulf %level, %scale : f32
    linalg.yield %weight : f32
  } -> tensor<8x2x32xf32>
  %w = tensor.collapse_shape %w_groups [[0], [1, 2]] : tensor<8x2x32xf32> into tensor<8x64xf32>
  %by_w = linalg.matmul indexing_maps = [#rows, #columns, #result]
      ins(%x, %w : tensor<1x64xf32>, tensor<8x64xf32>) outs(%y : tensor<1x8xf32>) -> tensor<1x8xf32>
  return %by_w : tensor<1x8xf32>
}
