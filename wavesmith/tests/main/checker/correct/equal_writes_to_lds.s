; Unordered writes of equal bytes, by stores and by copies.
; targets: gfx942
; waves: 4

    ds_write_b32 v2, v2 offset:1024
    global_load_lds_dword v2, s[4:5]
