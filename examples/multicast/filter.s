; A 64-tap filter for gfx1250:  out[i] = sum over k of taps[k] * signal[i + k]
;
; Each work-item computes one element, so every workgroup needs the same 64 taps. Workgroups come in clusters of four,
; and a cluster multicast brings the taps into the LDS of all four with one fetch from L2 for each wave's half.
;
; To see the checker at work, delete the line marked (1), the two marked (2), or change the mask at (3) to 0b0111.

	.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"

	.set TAPS, 64                          ; also the size of a workgroup: two waves of 32 lanes
	.set CLUSTER, 4

	.text
	.globl filter
	.p2align 8
	.type filter,@function
filter:
	; At the start, s[0:1] points at the arguments and v0 is the work-item's number in its workgroup.
	s_load_b128 s[4:7], s[0:1], 0x0        ; s[4:5] = taps, s[6:7] = signal
	s_load_b64 s[8:9], s[0:1], 0x10        ; s[8:9] = out

	; In a cluster launch ttmp9 numbers the cluster, and the low bits of ttmp6 the workgroup within it.
	s_and_b32 s2, ttmp6, 15
	s_mul_i32 s3, ttmp9, CLUSTER
	s_add_co_i32 s2, s2, s3
	v_lshlrev_b32 v1, 2, v0                ; v1 = this work-item's tap, in bytes
	v_lshl_add_u32 v2, s2, 8, v1           ; v2 = its element of signal and out, in bytes

	; Each lane copies one tap from global memory straight into LDS. M0 names the workgroups that share the fetch.
	; Each of them must issue the load itself, with the same mask and addresses: nobody writes another's LDS.
	s_mov_b32 m0, 0b1111                   ; (3)
	s_wait_kmcnt 0                         ; the pointers have arrived
	cluster_load_async_to_lds_b32 v1, v1, s[4:5]

	; The copy is asynchronous. The wait covers this wave's half of the taps, and the barrier the other wave's half.
	s_wait_asynccnt 0                      ; (1)
	s_barrier_signal -1                    ; (2)
	s_barrier_wait -1                      ; (2)

	v_mov_b32 v3, 0                        ; v3 = the sum
	s_mov_b32 s2, 0                        ; s2 = k, in bytes
.Lnext_tap:
	v_mov_b32 v4, s2
	v_add_nc_u32 v5, s2, v2
	ds_load_b32 v6, v4                     ; taps[k]
	global_load_b32 v7, v5, s[6:7]         ; signal[i + k]
	s_add_co_i32 s2, s2, 4
	s_cmp_lt_u32 s2, TAPS * 4
	s_wait_loadcnt_dscnt 0
	v_fmac_f32 v3, v6, v7
	s_cbranch_scc1 .Lnext_tap

	global_store_b32 v2, v3, s[8:9]
	s_endpgm
.Lend:
	.size filter, .Lend - filter

	; The descriptor tells the hardware how to start a wave.
	.rodata
	.p2align 6
	.amdhsa_kernel filter
		.amdhsa_group_segment_fixed_size TAPS * 4
		.amdhsa_kernarg_size 24
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_next_free_vgpr 8
		.amdhsa_next_free_sgpr 10
		.amdhsa_wavefront_size32 1
		.amdhsa_float_denorm_mode_32 3
	.end_amdhsa_kernel

	; The metadata tells the runtime how to launch the kernel.
	.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: filter
    .symbol: filter.kd
    .args:
      - {.name: taps, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: signal, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global}
      - {.name: out, .offset: 16, .size: 8, .value_kind: global_buffer, .address_space: global}
    .cluster_dims: [4, 1, 1]
    .reqd_workgroup_size: [64, 1, 1]
    .max_flat_workgroup_size: 64
    .kernarg_segment_size: 24
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 256
    .private_segment_fixed_size: 0
    .wavefront_size: 32
    .sgpr_count: 10
    .vgpr_count: 8
...
	.end_amdgpu_metadata
