; These targets need no wait for the store.
; targets: gfx90a gfx942 gfx950
; waves: 2

    global_store_dword v1, v0, s[6:7]
    s_barrier
    v_xor_b32 v4, 256, v1
    global_load_dword v3, v4, s[6:7]
