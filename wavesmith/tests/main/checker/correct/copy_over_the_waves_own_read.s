; targets: gfx1250

    ds_store_b32 v1, v0
    ds_load_b32 v3, v1
    global_load_async_to_lds_b32 v1, v1, s[4:5]
