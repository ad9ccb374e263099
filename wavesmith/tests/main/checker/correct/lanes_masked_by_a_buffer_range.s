; targets: gfx90a gfx950 gfx1030

    describe_buffer 64
    v_lshlrev_b32 v4, 20, v0
    buffer_load_dword v4, s[12:15], 0 offen lds
    drain
    ds_read_b32 v3, v1
    drain
    global_store_dword v1, v3, s[6:7]
