# Prefetching into, writing back and invalidating the vector caches. The simulator has no caches: all memory is
# coherent at once, and the checker says whether a kernel relied on that.

instructions:
  - format: [flat, global]
    ops:
      $format_prefetch_b8: {op: {gfx12: 93}, sig: "<-", with: [uncounted], does: nothing}

  - format: global_control
    on: gfx12
    sig: "<-"
    ops:
      global_inv:   {op: 43, does: invalidate(scope)}
      global_wb:    {op: 44, encoding: {raises: [vector_store]}, does: write_back(scope)}
      global_wbinv: {op: 79, encoding: {raises: [vector_store]}, does: write_back(scope); invalidate(scope)}

  # LLVM waits for the write-back alone, so the others count as raising nothing.
  - format: buffer_control
    sig: "<-"
    ops:
      buffer_wbl2:        {op: {gfx9: 40}, encoding: {raises: [vector]}, does: "if sc1 { write_back(DEVICE) }"}
      buffer_inv:         {op: {scope_bits: 41}, does: "if sc1 { invalidate(DEVICE) }"}
      buffer_invl2:       {op: {gfx90a: 41}, does: nothing}
      buffer_wbinvl1:     {op: {gfx90a: 62}, does: invalidate(DEVICE)}
      buffer_wbinvl1_vol: {op: {gfx90a: 63}, does: invalidate(DEVICE)}
      buffer_gl0_inv:     {op: {gfx10: 113}, does: invalidate(WORKGROUP)}
      buffer_gl1_inv:     {op: {gfx10: 114}, does: invalidate(DEVICE)}
