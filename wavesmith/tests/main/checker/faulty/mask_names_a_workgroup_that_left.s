; The cluster barrier goes on without a padding workgroup. After https://github.com/ROCm/rocm-libraries/pull/9690
; targets: gfx1250
; workgroups: 3
; cluster: yes
; note: multicast
; says: never asks
; help: a mask of only those that ask

    s_cmp_eq_u32 s11, 2
    s_cbranch_scc1 done
    s_barrier_signal -3
    s_barrier_wait -3
    s_mov_b32 m0, 3 + 4 * FAULTY
    cluster_load_async_to_lds_b32 v1, v1, s[4:5]  ; reported
    s_wait_asynccnt 0
    ds_load_b32 v3, v1
done:
