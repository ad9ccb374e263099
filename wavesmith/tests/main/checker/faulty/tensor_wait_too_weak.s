; The wait counts two instructions for a tile that takes one. After https://github.com/triton-lang/triton/pull/10115
; targets: gfx1250
; finding: missing-wait
; help: `s_wait_tensorcnt 1`

    describe_tile
    tensor_load_to_lds s[12:15], s[16:23]  ; reported
    s_mov_b32 s13, 128
    tensor_load_to_lds s[12:15], s[16:23]
    s_wait_tensorcnt 1 + FAULTY
    ds_load_b32 v3, v2  ; reported
