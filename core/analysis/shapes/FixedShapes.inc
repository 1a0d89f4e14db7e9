{"->", "L2Loss Rank Size StringFormat TPUCompilationResult VarIsInitializedOp TensorListLength"},
{"->1,2", "StatelessRandomGetKeyCounter"},
{"->?", "BroadcastGradientArgs Range ListDiff"},
