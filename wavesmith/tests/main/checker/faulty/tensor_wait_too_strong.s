; The wait drains a tile that is not needed yet. After https://github.com/triton-lang/triton/pull/10115
; targets: gfx1250
; faulty advice: yes
; note: advice
; says: `s_wait_tensorcnt 1` would have been safe

    describe_tile
    tensor_load_to_lds s[12:15], s[16:23]
    s_mov_b32 s13, 128
    tensor_load_to_lds s[12:15], s[16:23]
    s_wait_tensorcnt 1 - FAULTY  ; reported
    ds_load_b32 v3, v2
